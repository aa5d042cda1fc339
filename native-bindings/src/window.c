// The window, and the frames that it can show.
#include "addon.h"

typedef struct {
  struct SDL_Texture *texture;
  int width, height;
} Frame;

static struct SDL_Window *window;
static struct SDL_Renderer *renderer;

enum { FRAME_SLOTS = 3 };
static Frame frames[FRAME_SLOTS];

bool is_window_open(void) {
  return renderer != NULL;
}

static void discard_frame(Frame *frame) {
  if (frame->texture) sdl.DestroyTexture(frame->texture);
  *frame = (Frame){0};
}

static void close_window(void) {
  for (int slot = 0; slot < FRAME_SLOTS; slot++) discard_frame(&frames[slot]);
  if (renderer) sdl.DestroyRenderer(renderer);
  if (window) sdl.DestroyWindow(window);
  renderer = NULL;
  window = NULL;
}

napi_value stop_video(Call *call) {
  (void)call;
  close_window();
  sdl.Quit();
  return NULL;
}

napi_value desktop_bounds(Call *call) {
  SdlRect bounds;
  int display = window ? sdl.GetWindowDisplayIndex(window) : 0;
  if (sdl.GetDisplayBounds(display, &bounds) != 0) return throw_error(call, sdl.GetError());
  return new_rect(call, bounds);
}

napi_value open_window(Call *call) {
  Text title = text_argument(call, 0);
  SdlRect bounds = rect_argument(call, 1);
  if (call->failed) return NULL;

  close_window();
  uint32_t flags = WINDOW_RESIZABLE | WINDOW_ALLOW_HIGHDPI;
  window = sdl.CreateWindow(title.utf8, bounds.x, bounds.y, bounds.w, bounds.h, flags);
  if (window) renderer = sdl.CreateRenderer(window, -1, 0);
  return renderer ? NULL : throw_error(call, sdl.GetError());
}

napi_value set_title(Call *call) {
  Text title = text_argument(call, 0);
  if (!call->failed) sdl.SetWindowTitle(window, title.utf8);
  return NULL;
}

napi_value set_full_screen(Call *call) {
  uint32_t flags = bool_argument(call, 0) ? WINDOW_FULLSCREEN_DESKTOP : 0;
  if (call->failed) return NULL;
  return sdl.SetWindowFullscreen(window, flags) == 0 ? NULL : throw_error(call, sdl.GetError());
}

napi_value show_cursor(Call *call) {
  bool is_shown = bool_argument(call, 0);
  if (!call->failed) sdl.ShowCursor(is_shown);
  return NULL;
}

napi_value set_bounds(Call *call) {
  SdlRect bounds = rect_argument(call, 0);
  if (call->failed) return NULL;
  sdl.SetWindowSize(window, bounds.w, bounds.h);
  sdl.SetWindowPosition(window, bounds.x, bounds.y);
  return NULL;
}

napi_value window_bounds(Call *call) {
  SdlRect bounds;
  sdl.GetWindowPosition(window, &bounds.x, &bounds.y);
  sdl.GetWindowSize(window, &bounds.w, &bounds.h);
  return new_rect(call, bounds);
}

napi_value output_size(Call *call) {
  int width, height;
  if (sdl.GetRendererOutputSize(renderer, &width, &height) != 0) return throw_error(call, sdl.GetError());
  napi_value size = new_object(call);
  set_int(call, size, "width", width);
  set_int(call, size, "height", height);
  return size;
}

static Frame *frame_argument(Call *call, int index) {
  int slot = int_argument(call, index);
  expect_range(call, slot >= 0 && slot < FRAME_SLOTS, "expected the number of a slot");
  return call->failed ? NULL : &frames[slot];
}

napi_value create_frame(Call *call) {
  Frame *frame = frame_argument(call, 0);
  int width = int_argument(call, 1);
  int height = int_argument(call, 2);
  if (call->failed) return NULL;

  discard_frame(frame);
  frame->texture = sdl.CreateTexture(renderer, PIXELFORMAT_RGB888, TEXTUREACCESS_STREAMING, width, height);
  if (!frame->texture) return throw_error(call, sdl.GetError());
  frame->width = width;
  frame->height = height;
  return NULL;
}

napi_value upload_rows(Call *call) {
  Frame *frame = frame_argument(call, 0);
  int first = int_argument(call, 1);
  size_t length = 0;
  const void *pixels = bytes_argument(call, 2, &length);
  if (call->failed) return NULL;

  size_t row_bytes = (size_t)frame->width * sizeof(uint32_t);
  bool is_inside = frame->texture && first >= 0 && first < frame->height && length % row_bytes == 0 &&
                   length / row_bytes <= (size_t)(frame->height - first);
  expect_range(call, is_inside, "expected whole rows of the frame");
  if (call->failed) return NULL;

  SdlRect rows = {0, first, frame->width, (int)(length / row_bytes)};
  bool is_uploaded = sdl.UpdateTexture(frame->texture, &rows, pixels, (int)row_bytes) == 0;
  return is_uploaded ? NULL : throw_error(call, sdl.GetError());
}

napi_value draw_frame(Call *call) {
  Frame *frame = frame_argument(call, 0);
  SdlRect target = rect_argument(call, 1);
  if (call->failed) return NULL;
  return sdl.RenderCopy(renderer, frame->texture, NULL, &target) == 0 ? NULL : throw_error(call, sdl.GetError());
}

napi_value present(Call *call) {
  (void)call;
  sdl.RenderPresent(renderer);
  return NULL;
}
