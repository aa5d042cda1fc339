// Opens the system's SDL2 at run time, and starts its video driver.
#include "addon.h"

// libuv's portable loader, which Node exports. Unlike dlopen it ties us to no version of the C library.
typedef struct {
  void *handle;
  char *error;
} Library;
int uv_dlopen(const char *name, Library *library);
int uv_dlsym(Library *library, const char *name, void **address);
const char *uv_dlerror(const Library *library);
void uv_dlclose(Library *library);

Sdl sdl;
static bool is_loaded;

bool is_library_loaded(void) {
  return is_loaded;
}

static bool find_functions(Library *library) {
#define FIND_FUNCTION(result, name, ...) \
  if (uv_dlsym(library, "SDL_" #name, (void **)&sdl.name) != 0) return false;
  SDL_FUNCTIONS(FIND_FUNCTION)
  return true;
}

napi_value load_library(Call *call) {
  Text name = text_argument(call, 0);
  if (call->failed || is_loaded) return NULL;

  Library library;
  is_loaded = uv_dlopen(name.utf8, &library) == 0 && find_functions(&library);
  if (!is_loaded) {
    throw_error(call, uv_dlerror(&library));
    uv_dlclose(&library);
  }
  return NULL;
}

napi_value set_hint(Call *call) {
  Text name = text_argument(call, 0);
  Text value = text_argument(call, 1);
  if (!call->failed) sdl.SetHint(name.utf8, value.utf8);
  return NULL;
}

napi_value start_video(Call *call) {
  if (sdl.Init(INIT_VIDEO) != 0) return throw_error(call, sdl.GetError());
  return new_text(call, sdl.GetCurrentVideoDriver());
}
