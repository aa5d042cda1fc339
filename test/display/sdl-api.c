// Compiles only if the addon's declarations agree with SDL's own headers.
#include <SDL2/SDL.h>
#include <stddef.h>

#include "../../native-bindings/src/sdl-api.h"

#define SAME(ours, theirs) _Static_assert((long)(ours) == (long)(theirs), #ours);
#define CONSTANT(name) SAME(name, SDL_##name)
#define FIELD_AS(Ours, field, Theirs, their_field)               \
  SAME(offsetof(Ours, field), offsetof(Theirs, their_field)) \
  SAME(sizeof((Ours *)0)->field, sizeof((Theirs *)0)->their_field)
#define RECT_FIELD(field) FIELD_AS(SdlRect, field, SDL_Rect, field)
#define EVENT_FIELD(field) FIELD_AS(SdlEvent, field, SDL_Event, field)

CONSTANT(INIT_VIDEO)
CONSTANT(WINDOW_RESIZABLE)
CONSTANT(WINDOW_FULLSCREEN_DESKTOP)
CONSTANT(WINDOW_ALLOW_HIGHDPI)
CONSTANT(PIXELFORMAT_RGB888)
CONSTANT(TEXTUREACCESS_STREAMING)
CONSTANT(QUIT)
CONSTANT(WINDOWEVENT)
CONSTANT(KEYDOWN)
CONSTANT(KEYUP)
CONSTANT(TEXTINPUT)
CONSTANT(MOUSEMOTION)
CONSTANT(MOUSEBUTTONDOWN)
CONSTANT(MOUSEBUTTONUP)
CONSTANT(MOUSEWHEEL)
CONSTANT(WINDOWEVENT_EXPOSED)
CONSTANT(WINDOWEVENT_SIZE_CHANGED)
SAME(MOD_SHIFT, KMOD_SHIFT)
SAME(MOD_CTRL, KMOD_CTRL)
SAME(MOD_ALT, KMOD_ALT)
SAME(MOD_GUI, KMOD_GUI)

SAME(sizeof(SdlRect), sizeof(SDL_Rect))
RECT_FIELD(x)
RECT_FIELD(y)
RECT_FIELD(w)
RECT_FIELD(h)

SAME(sizeof(SdlEvent), sizeof(SDL_Event))
SAME(_Alignof(SdlEvent), _Alignof(SDL_Event))
EVENT_FIELD(type)
EVENT_FIELD(window.event)
EVENT_FIELD(key.repeat)
EVENT_FIELD(key.keysym.sym)
EVENT_FIELD(key.keysym.mod)
EVENT_FIELD(text.text)
EVENT_FIELD(motion.x)
EVENT_FIELD(motion.y)
EVENT_FIELD(button.button)
EVENT_FIELD(button.x)
EVENT_FIELD(button.y)
EVENT_FIELD(wheel.x)
EVENT_FIELD(wheel.y)

// The layouts agree, so SDL's own types can stand for ours in the signatures.
#define SdlRect SDL_Rect
#define SdlEvent SDL_Event
#define SIGNATURE(result, name, ...) \
  _Static_assert(__builtin_types_compatible_p(result(__VA_ARGS__), __typeof__(SDL_##name)), #name);
SDL_FUNCTIONS(SIGNATURE)
