#include "content/user/settings.h"

#include <string.h>

#include "content/json.h"

enum { SETTINGS_MIB_MAX = 1, NUMBER_MAX = 1000000, WINDOW_SIDE_MAX = 16384 };

typedef struct NumberField {
    const char *key;
    size_t offset;
    int low;
    int high;
    int default_value;
} NumberField;

typedef struct FlagField {
    const char *key;
    size_t offset;
    bool default_value;
} FlagField;

#define FIELD(name) #name, offsetof(Settings, name)

static const NumberField numbers[] = {
    {FIELD(music_volume), 0, 100, 85},
    {FIELD(effects_volume), 0, 100, 100},
    {FIELD(interface_scale), INTERFACE_SCALE_MIN, INTERFACE_SCALE_MAX, 100},
    {FIELD(animation_speed), ANIMATION_SPEED_MIN, ANIMATION_SPEED_MAX, 100},
    {FIELD(window_width), 0, WINDOW_SIDE_MAX, 0},
    {FIELD(window_height), 0, WINDOW_SIDE_MAX, 0},
};

static const FlagField flags[] = {
    {FIELD(full_screen), false},    {FIELD(reduced_motion), false}, {FIELD(auto_aim), false},
    {FIELD(ask_reactions), true},   {FIELD(idle_warning), true},    {FIELD(edge_pan), true},
    {FIELD(element_shapes), false},
};

static const char *const scene_choice_ids[] = {SCENE_CHOICES(KIND_ID)};

static int *number_in(const Settings *settings, const NumberField *field) {
    return (int *)((const char *)settings + field->offset);
}

static bool *flag_in(const Settings *settings, const FlagField *field) {
    return (bool *)((const char *)settings + field->offset);
}

void settings_reset(Settings *settings) {
    memset(settings, 0, sizeof *settings);
    for (const NumberField *field = numbers; field < numbers + COUNT_OF(numbers); field++) {
        *number_in(settings, field) = field->default_value;
    }
    for (const FlagField *field = flags; field < flags + COUNT_OF(flags); field++) {
        *flag_in(settings, field) = field->default_value;
    }
}

static void read_bindings(JsonNode keys, Settings *out) {
    if (json_has(keys) && !json_is_object(keys.value)) {
        json_fail(keys, "expected an object");
        return;
    }
    for (JsonEntry entry = {0}; json_next_entry(keys, &entry);) {
        settings_bind(out, entry.key, json_text(entry.node));
    }
}

static bool read_settings(const json_t *json, Settings *out, Error *error) {
    JsonNode root = json_root(json, error);
    int format = json_int_or(json_key(root, "format"), 1, INT32_MAX, SETTINGS_FORMAT);
    if (format > SETTINGS_FORMAT) {
        return json_fail(root,
                         "written by a newer Tercet (format {format}; this one reads {newest})",
                         INT_ARG("format", format), INT_ARG("newest", SETTINGS_FORMAT));
    }
    text_copy(out->language, sizeof out->language, json_text_or(json_key(root, "language"), ""));
    for (const NumberField *field = numbers; field < numbers + COUNT_OF(numbers); field++) {
        int value =
            json_int_or(json_key(root, field->key), -NUMBER_MAX, NUMBER_MAX, field->default_value);
        *number_in(out, field) = clamp_int(value, field->low, field->high);
    }
    for (const FlagField *field = flags; field < flags + COUNT_OF(flags); field++) {
        *flag_in(out, field) = json_bool_or(json_key(root, field->key), field->default_value);
    }
    out->clash_scenes = json_choice_or(json_key(root, "clash_scenes"), scene_choice_ids,
                                       COUNT_OF(scene_choice_ids), "value", SCENES_HIGHLIGHTS);
    read_bindings(json_key(root, "keys"), out);
    return json_ok(root);
}

/* Frees `json`, which is null after an error. */
static bool read_and_free(json_t *json, const char *name, Settings *out, Error *error) {
    settings_reset(out);
    bool ok = json && (read_settings(json, out, error) || error_prefix_text(error, name));
    json_decref(json);
    if (!ok) {
        settings_reset(out);
    }
    return ok;
}

bool settings_parse(const char *text, size_t size, Settings *out, Error *error) {
    return read_and_free(json_read_text(text, size, "settings", error), "settings", out, error);
}

bool settings_load(const char *path, Settings *out, Error *error) {
    if (!file_exists(path)) {
        settings_reset(out);
        return true;
    }
    return read_and_free(json_read_file(path, SETTINGS_MIB_MAX, error), path, out, error);
}

static json_t *settings_to_json(const Settings *settings) {
    json_t *root = json_object();
    json_object_set_new(root, "format", json_integer(SETTINGS_FORMAT));
    json_object_set_new(root, "language", json_string(settings->language));
    for (const NumberField *field = numbers; field < numbers + COUNT_OF(numbers); field++) {
        json_object_set_new(root, field->key, json_integer(*number_in(settings, field)));
    }
    for (const FlagField *field = flags; field < flags + COUNT_OF(flags); field++) {
        json_object_set_new(root, field->key, json_boolean(*flag_in(settings, field)));
    }
    json_object_set_new(root, "clash_scenes",
                        json_string(scene_choice_ids[settings->clash_scenes]));
    json_t *keys = json_object();
    for (int i = 0; i < settings->binding_count; i++) {
        const Binding *binding = &settings->bindings[i];
        json_object_set_new(keys, binding->shortcut, json_string(binding->key));
    }
    json_object_set_new(root, "keys", keys);
    return root;
}

static bool is_of_newer_format(const char *path) {
    Error ignored;
    json_t *json = json_read_file(path, SETTINGS_MIB_MAX, &ignored);
    bool newer = json_integer_value(json_object_get(json, "format")) > SETTINGS_FORMAT;
    json_decref(json);
    return newer;
}

/* Copies an unreadable file aside before it is replaced. Fails for one of a newer format. */
static bool back_up_if_damaged(const char *path, Error *error) {
    Settings present;
    if (settings_load(path, &present, error)) {
        return true;
    }
    Path aside;
    text_format(aside.text, sizeof aside.text, "%s.damaged", path);
    Buffer bytes = {0};
    bool ok = !is_of_newer_format(path) && file_read(path, SETTINGS_MIB_MAX, &bytes, error) &&
              file_write(aside.text, buffer_text(&bytes), bytes.size, NULL, error);
    buffer_free(&bytes);
    return ok;
}

bool settings_save(const char *path, const Settings *settings, Error *error) {
    if (!back_up_if_damaged(path, error)) {
        return false;
    }
    json_t *json = settings_to_json(settings);
    bool ok = json_write_file(path, json, JSON_INDENT(2), NULL, error);
    json_decref(json);
    return ok;
}

static int find_binding(const Settings *settings, const char *shortcut) {
    int at = 0;
    while (at < settings->binding_count && !text_equal(settings->bindings[at].shortcut, shortcut)) {
        at++;
    }
    return at;
}

const char *settings_binding(const Settings *settings, const char *shortcut) {
    int at = find_binding(settings, shortcut);
    return at < settings->binding_count ? settings->bindings[at].key : NULL;
}

void settings_bind(Settings *settings, const char *shortcut, const char *key) {
    Binding binding = {0};
    text_copy(binding.shortcut, sizeof binding.shortcut, shortcut);
    text_copy(binding.key, sizeof binding.key, key);
    int at = find_binding(settings, binding.shortcut);
    if (at < SETTINGS_BINDINGS_MAX) {
        settings->bindings[at] = binding;
        settings->binding_count = max_int(settings->binding_count, at + 1);
    }
}
