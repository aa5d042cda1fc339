// The part of SDL2's interface that we use, declared here so that building needs no SDL headers.
// test/display/sdl-api.c checks every constant, field and signature against the real ones.
#pragma once
#include <stdint.h>

enum {
  INIT_VIDEO = 0x20,

  WINDOW_RESIZABLE = 0x20,
  WINDOW_FULLSCREEN_DESKTOP = 0x1001,
  WINDOW_ALLOW_HIGHDPI = 0x2000,

  PIXELFORMAT_RGB888 = 0x16161804,
  TEXTUREACCESS_STREAMING = 1,

  QUIT = 0x100,
  WINDOWEVENT = 0x200,
  KEYDOWN = 0x300,
  KEYUP = 0x301,
  TEXTINPUT = 0x303,
  MOUSEMOTION = 0x400,
  MOUSEBUTTONDOWN = 0x401,
  MOUSEBUTTONUP = 0x402,
  MOUSEWHEEL = 0x403,

  WINDOWEVENT_EXPOSED = 3,
  WINDOWEVENT_SIZE_CHANGED = 6,

  MOD_SHIFT = 0x3,
  MOD_CTRL = 0xc0,
  MOD_ALT = 0x300,
  MOD_GUI = 0xc00,
};

struct SDL_Window;
struct SDL_Renderer;
struct SDL_Texture;

typedef struct {
  int x, y, w, h;
} SdlRect;

typedef struct {
  uint32_t type, timestamp, windowID;
} SdlEventHeader;

typedef union {
  uint32_t type;
  struct {
    SdlEventHeader header;
    uint8_t event;
  } window;
  struct {
    SdlEventHeader header;
    uint8_t state, repeat;
    struct {
      int32_t scancode, sym;
      uint16_t mod;
    } keysym;
  } key;
  struct {
    SdlEventHeader header;
    char text[32];
  } text;
  struct {
    SdlEventHeader header;
    uint32_t which, state;
    int32_t x, y;
  } motion;
  struct {
    SdlEventHeader header;
    uint32_t which;
    uint8_t button, state, clicks;
    int32_t x, y;
  } button;
  struct {
    SdlEventHeader header;
    uint32_t which;
    int32_t x, y;
  } wheel;
  uint64_t sizeAndAlignment[7];
} SdlEvent;

// F(result, name without "SDL_", parameters...)
#define SDL_FUNCTIONS(F)                                                                             \
  F(int, Init, uint32_t)                                                                             \
  F(void, Quit, void)                                                                                \
  F(const char *, GetError, void)                                                                    \
  F(unsigned, SetHint, const char *, const char *)                                                   \
  F(const char *, GetCurrentVideoDriver, void)                                                       \
  F(int, GetDisplayBounds, int, SdlRect *)                                                           \
  F(struct SDL_Window *, CreateWindow, const char *, int, int, int, int, uint32_t)                   \
  F(void, DestroyWindow, struct SDL_Window *)                                                        \
  F(int, GetWindowDisplayIndex, struct SDL_Window *)                                                 \
  F(void, SetWindowTitle, struct SDL_Window *, const char *)                                         \
  F(void, SetWindowPosition, struct SDL_Window *, int, int)                                          \
  F(void, SetWindowSize, struct SDL_Window *, int, int)                                              \
  F(void, GetWindowPosition, struct SDL_Window *, int *, int *)                                      \
  F(void, GetWindowSize, struct SDL_Window *, int *, int *)                                          \
  F(int, SetWindowFullscreen, struct SDL_Window *, uint32_t)                                         \
  F(int, ShowCursor, int)                                                                            \
  F(struct SDL_Renderer *, CreateRenderer, struct SDL_Window *, int, uint32_t)                       \
  F(void, DestroyRenderer, struct SDL_Renderer *)                                                    \
  F(int, GetRendererOutputSize, struct SDL_Renderer *, int *, int *)                                 \
  F(int, RenderCopy, struct SDL_Renderer *, struct SDL_Texture *, const SdlRect *, const SdlRect *)  \
  F(void, RenderPresent, struct SDL_Renderer *)                                                      \
  F(struct SDL_Texture *, CreateTexture, struct SDL_Renderer *, uint32_t, int, int, int)             \
  F(void, DestroyTexture, struct SDL_Texture *)                                                      \
  F(int, UpdateTexture, struct SDL_Texture *, const SdlRect *, const void *, int)                    \
  F(int, PollEvent, SdlEvent *)                                                                      \
  F(const char *, GetKeyName, int32_t)
