// Registers the exported functions, and refuses calls that come out of order.
#include "addon.h"

typedef struct {
  const char *name;
  napi_value (*function)(Call *call);
  Precondition precondition;
} Export;

#define LIST_EXPORT(name, function, precondition) {#name, function, precondition},
static Export exported[] = {EXPORTED_FUNCTIONS(LIST_EXPORT)};

static napi_value dispatch(napi_env env, napi_callback_info info) {
  Call call = {.env = env};
  size_t count = MAX_ARGUMENTS;
  void *data;
  napi_get_cb_info(env, info, &count, call.arguments, NULL, &data);

  const Export *target = data;
  if (target->precondition == NEEDS_LIBRARY && !is_library_loaded()) return throw_error(&call, "SDL2 is not loaded");
  if (target->precondition == NEEDS_WINDOW && !is_window_open()) return throw_error(&call, "no window is open");
  return target->function(&call);
}

NAPI_MODULE_INIT() {
  for (size_t i = 0; i < sizeof exported / sizeof *exported; i++) {
    napi_value function;
    napi_create_function(env, exported[i].name, NAPI_AUTO_LENGTH, dispatch, &exported[i], &function);
    napi_set_named_property(env, exports, exported[i].name, function);
  }
  return exports;
}
