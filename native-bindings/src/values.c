// Conversions between JavaScript values and C.
#include "addon.h"

static void expect(Call *call, bool is_met, const char *message) {
  if (is_met || call->failed) return;
  call->failed = true;
  napi_throw_type_error(call->env, NULL, message);
}

void expect_range(Call *call, bool is_met, const char *message) {
  if (is_met || call->failed) return;
  call->failed = true;
  napi_throw_range_error(call->env, NULL, message);
}

static int to_int(Call *call, napi_value value) {
  int32_t result = 0;
  expect(call, napi_get_value_int32(call->env, value, &result) == napi_ok, "expected a number");
  return result;
}

static int int_property(Call *call, napi_value object, const char *name) {
  napi_value value = NULL;
  napi_get_named_property(call->env, object, name, &value);
  return to_int(call, value);
}

int int_argument(Call *call, int index) {
  return to_int(call, call->arguments[index]);
}

bool bool_argument(Call *call, int index) {
  bool result = false;
  expect(call, napi_get_value_bool(call->env, call->arguments[index], &result) == napi_ok, "expected a boolean");
  return result;
}

Text text_argument(Call *call, int index) {
  Text text = {""};
  napi_status status = napi_get_value_string_utf8(call->env, call->arguments[index], text.utf8, sizeof text.utf8, NULL);
  expect(call, status == napi_ok, "expected a string");
  return text;
}

SdlRect rect_argument(Call *call, int index) {
  napi_value object = call->arguments[index];
  return (SdlRect){
      .x = int_property(call, object, "x"),
      .y = int_property(call, object, "y"),
      .w = int_property(call, object, "width"),
      .h = int_property(call, object, "height"),
  };
}

const void *bytes_argument(Call *call, int index, size_t *length) {
  napi_typedarray_type type;
  void *bytes = NULL;
  napi_status status = napi_get_typedarray_info(call->env, call->arguments[index], &type, length, &bytes, NULL, NULL);
  expect(call, status == napi_ok && type == napi_uint8_array, "expected a Uint8Array");
  return bytes;
}

napi_value new_object(Call *call) {
  napi_value object = NULL;
  napi_create_object(call->env, &object);
  return object;
}

napi_value new_text(Call *call, const char *text) {
  napi_value string = NULL;
  napi_create_string_utf8(call->env, text, NAPI_AUTO_LENGTH, &string);
  return string;
}

napi_value new_rect(Call *call, SdlRect rect) {
  napi_value object = new_object(call);
  set_int(call, object, "x", rect.x);
  set_int(call, object, "y", rect.y);
  set_int(call, object, "width", rect.w);
  set_int(call, object, "height", rect.h);
  return object;
}

void set_int(Call *call, napi_value object, const char *name, int value) {
  napi_value number = NULL;
  napi_create_int32(call->env, value, &number);
  napi_set_named_property(call->env, object, name, number);
}

void set_bool(Call *call, napi_value object, const char *name, bool value) {
  napi_value boolean = NULL;
  napi_get_boolean(call->env, value, &boolean);
  napi_set_named_property(call->env, object, name, boolean);
}

void set_text(Call *call, napi_value object, const char *name, const char *value) {
  napi_set_named_property(call->env, object, name, new_text(call, value));
}

// The code lets JavaScript tell a refusal from a wrong call.
napi_value throw_error(Call *call, const char *message) {
  napi_throw_error(call->env, "ERR_SDL", message);
  return NULL;
}
