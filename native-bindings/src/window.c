// The window, and the frame that it shows.
#include "addon.h"

typedef struct {
  struct SDL_Texture *texture;
  int width, height, bytes_per_pixel;
} Frame;

static struct SDL_Window *window;
static struct SDL_Renderer *renderer;
static Frame frame;

bool is_window_open(void) {
  return renderer != NULL;
}

static void discard_frame(void) {
  if (frame.texture) sdl.DestroyTexture(frame.texture);
  frame = (Frame){0};
}

static void close_window(void) {
  discard_frame();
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
  bool is_full_screen = bool_argument(call, 2);
  if (call->failed) return NULL;

  close_window();
  uint32_t flags = WINDOW_RESIZABLE | WINDOW_ALLOW_HIGHDPI | (is_full_screen ? WINDOW_FULLSCREEN_DESKTOP : 0);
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

// Frames of one shape share a texture, so an animation allocates nothing.
static bool prepare_frame(int width, int height, int bytes_per_pixel) {
  if (frame.texture && frame.width == width && frame.height == height && frame.bytes_per_pixel == bytes_per_pixel) {
    return true;
  }
  discard_frame();
  uint32_t format = bytes_per_pixel == 3 ? PIXELFORMAT_RGB24 : PIXELFORMAT_RGB888;
  struct SDL_Texture *texture = sdl.CreateTexture(renderer, format, TEXTUREACCESS_STREAMING, width, height);
  frame = (Frame){texture, width, height, bytes_per_pixel};
  return texture != NULL;
}

napi_value upload_frame(Call *call) {
  size_t length;
  const void *pixels = bytes_argument(call, 0, &length);
  int width = int_argument(call, 1);
  int height = int_argument(call, 2);
  if (call->failed) return NULL;

  uint64_t count = (uint64_t)width * (uint64_t)height;
  if (width < 1 || height < 1 || length > INT32_MAX || (length != count * 3 && length != count * 4)) {
    napi_throw_range_error(call->env, NULL, "expected 3 or 4 bytes for each pixel of the frame");
    return NULL;
  }
  int bytes_per_pixel = length == count * 3 ? 3 : 4;
  bool is_uploaded = prepare_frame(width, height, bytes_per_pixel) &&
                     sdl.UpdateTexture(frame.texture, NULL, pixels, width * bytes_per_pixel) == 0;
  return is_uploaded ? NULL : throw_error(call, sdl.GetError());
}

napi_value present_frame(Call *call) {
  SdlRect target = rect_argument(call, 0);
  int border = int_argument(call, 1);
  bool is_smooth = bool_argument(call, 2);
  if (call->failed) return NULL;

  sdl.SetRenderDrawColor(renderer, (uint8_t)(border >> 16), (uint8_t)(border >> 8), (uint8_t)border, 255);
  if (sdl.RenderClear(renderer) != 0) return throw_error(call, sdl.GetError());
  if (frame.texture) {
    sdl.SetTextureScaleMode(frame.texture, is_smooth ? SCALE_LINEAR : SCALE_NEAREST);
    if (sdl.RenderCopy(renderer, frame.texture, NULL, &target) != 0) return throw_error(call, sdl.GetError());
  }
  sdl.RenderPresent(renderer);
  return NULL;
}
