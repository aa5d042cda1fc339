// A thin layer over SDL2: one window, and a few frames to draw in it. src/display/sdl.ts documents each function.
// It calls nothing but Node, not even the C library, so one binary serves every Linux of its architecture.
#pragma once
#define NAPI_VERSION 8
#include <node_api.h>
#include <stdbool.h>

#include "sdl-api.h"

#define DECLARE_POINTER(result, name, ...) result (*name)(__VA_ARGS__);
typedef struct {
  SDL_FUNCTIONS(DECLARE_POINTER)
} Sdl;

// Filled in by `load`.
extern Sdl sdl;

// One call from JavaScript. After a bad argument `failed` is set, and an error is on its way.
enum { MAX_ARGUMENTS = 3 };
typedef struct {
  napi_env env;
  napi_value arguments[MAX_ARGUMENTS];
  bool failed;
} Call;

// Text past this many bytes is cut off.
typedef struct {
  char utf8[1024];
} Text;

// values.c
void expect_range(Call *call, bool is_met, const char *message);
int int_argument(Call *call, int index);
bool bool_argument(Call *call, int index);
Text text_argument(Call *call, int index);
SdlRect rect_argument(Call *call, int index);
const void *bytes_argument(Call *call, int index, size_t *length);
napi_value new_object(Call *call);
napi_value new_text(Call *call, const char *text);
napi_value new_rect(Call *call, SdlRect rect);
void set_int(Call *call, napi_value object, const char *name, int value);
void set_bool(Call *call, napi_value object, const char *name, bool value);
void set_text(Call *call, napi_value object, const char *name, const char *value);
napi_value throw_error(Call *call, const char *message);

// What must have happened before a function may be called.
typedef enum { NEEDS_NOTHING, NEEDS_LIBRARY, NEEDS_WINDOW } Precondition;
bool is_library_loaded(void);
bool is_window_open(void);

// F(name in JavaScript, name in C, precondition)
#define EXPORTED_FUNCTIONS(F)                      \
  F(load, load_library, NEEDS_NOTHING)             \
  F(setHint, set_hint, NEEDS_LIBRARY)              \
  F(startVideo, start_video, NEEDS_LIBRARY)        \
  F(stopVideo, stop_video, NEEDS_LIBRARY)          \
  F(desktopBounds, desktop_bounds, NEEDS_LIBRARY)  \
  F(openWindow, open_window, NEEDS_LIBRARY)        \
  F(setTitle, set_title, NEEDS_WINDOW)             \
  F(setFullScreen, set_full_screen, NEEDS_WINDOW)  \
  F(showCursor, show_cursor, NEEDS_WINDOW)         \
  F(setBounds, set_bounds, NEEDS_WINDOW)           \
  F(bounds, window_bounds, NEEDS_WINDOW)           \
  F(outputSize, output_size, NEEDS_WINDOW)         \
  F(createFrame, create_frame, NEEDS_WINDOW)       \
  F(upload, upload_rows, NEEDS_WINDOW)             \
  F(draw, draw_frame, NEEDS_WINDOW)                \
  F(present, present, NEEDS_WINDOW)                \
  F(pollEvent, poll_event, NEEDS_WINDOW)

#define DECLARE_EXPORT(name, function, precondition) napi_value function(Call *call);
EXPORTED_FUNCTIONS(DECLARE_EXPORT)
