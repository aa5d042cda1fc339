{
  "targets": [
    {
      "target_name": "retroray",
      "sources": ["src/addon.c", "src/events.c", "src/library.c", "src/values.c", "src/window.c"]
    }
  ]
}
