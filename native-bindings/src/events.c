// SDL's events as the plain objects of `WindowEvent` in src/display/sdl.ts.
#include "addon.h"

static napi_value new_event(Call *call, const char *type) {
  napi_value object = new_object(call);
  set_text(call, object, "type", type);
  return object;
}

static napi_value new_event_at(Call *call, const char *type, int x, int y) {
  napi_value object = new_event(call, type);
  set_int(call, object, "x", x);
  set_int(call, object, "y", y);
  return object;
}

static napi_value key_event(Call *call, const char *type, const SdlEvent *event) {
  napi_value object = new_event(call, type);
  int modifiers = event->key.keysym.mod;
  set_text(call, object, "key", sdl.GetKeyName(event->key.keysym.sym));
  set_bool(call, object, "repeat", event->key.repeat);
  set_bool(call, object, "shift", modifiers & MOD_SHIFT);
  set_bool(call, object, "ctrl", modifiers & MOD_CTRL);
  set_bool(call, object, "alt", modifiers & MOD_ALT);
  set_bool(call, object, "meta", modifiers & MOD_GUI);
  return object;
}

static napi_value text_event(Call *call, const SdlEvent *event) {
  napi_value object = new_event(call, "text");
  set_text(call, object, "text", event->text.text);
  return object;
}

static napi_value button_event(Call *call, const char *type, const SdlEvent *event) {
  napi_value object = new_event_at(call, type, event->button.x, event->button.y);
  set_int(call, object, "button", event->button.button);
  return object;
}

static napi_value window_event(Call *call, const SdlEvent *event) {
  switch (event->window.event) {
    case WINDOWEVENT_EXPOSED: return new_event(call, "expose");
    case WINDOWEVENT_SIZE_CHANGED: return new_event(call, "resize");
    default: return NULL;
  }
}

// NULL for the kinds that we pass over.
static napi_value convert_event(Call *call, const SdlEvent *event) {
  switch (event->type) {
    case QUIT: return new_event(call, "close");
    case WINDOWEVENT: return window_event(call, event);
    case KEYDOWN: return key_event(call, "keydown", event);
    case KEYUP: return key_event(call, "keyup", event);
    case TEXTINPUT: return text_event(call, event);
    case MOUSEBUTTONDOWN: return button_event(call, "mousedown", event);
    case MOUSEBUTTONUP: return button_event(call, "mouseup", event);
    case MOUSEMOTION: return new_event_at(call, "mousemove", event->motion.x, event->motion.y);
    case MOUSEWHEEL: return new_event_at(call, "wheel", event->wheel.x, event->wheel.y);
    default: return NULL;
  }
}

napi_value poll_event(Call *call) {
  SdlEvent event;
  while (sdl.PollEvent(&event)) {
    napi_value object = convert_event(call, &event);
    if (object) return object;
  }
  return NULL;
}
