#include "content/user/wording.h"

#include "base/memory.h"
#include "base/text.h"

void catalogue_word(const Catalogue *catalogue, const char *english, const Arg *args, char *out,
                    size_t size) {
    ARRAY(Arg) translated = {0};
    for (const Arg *arg = args; arg && arg->name; arg++) {
        ARRAY_PUSH(&translated, arg->is_term
                                    ? TEXT_ARG(arg->name, catalogue_translate(catalogue, arg->text))
                                    : *arg);
    }
    ARRAY_PUSH(&translated, (Arg){0});
    template_fill(out, size, catalogue_translate(catalogue, english), translated.items);
    free(translated.items);
}

static void add_span(Buffer *out, const Error *error, ErrorSpan span) {
    buffer_add(out, error->text + span.start, (size_t)(span.end - span.start));
}

static void add_part(Buffer *out, const Catalogue *catalogue, const Error *error,
                     const ErrorPart *part) {
    Buffer texts[ERROR_VALUES_MAX] = {0};
    Arg args[ERROR_VALUES_MAX + 1] = {0};
    for (int i = 0; i < part->value_count; i++) {
        const ErrorValue *value = &part->values[i];
        add_span(&texts[i], error, value->span);
        buffer_add_text(&texts[i], value->is_cut ? "…" : "");
        args[i] = (Arg){.name = value->name, .text = texts[i].data, .is_term = value->is_term};
    }
    char pattern[ERROR_TEXT_SIZE];
    char worded[WORDED_ERROR_SIZE];
    error_part_pattern(part, pattern, sizeof pattern);
    catalogue_word(catalogue, pattern, args, worded, sizeof worded);
    buffer_add_text(out, worded);
    for (int i = 0; i < part->value_count; i++) {
        buffer_free(&texts[i]);
    }
}

void catalogue_word_error(const Catalogue *catalogue, const Error *error, char *out, size_t size) {
    Buffer worded = {0};
    int done = 0;
    for (int i = 0; i < error->part_count; i++) {
        const ErrorPart *part = &error->parts[i];
        add_span(&worded, error, (ErrorSpan){done, part->span.start});
        add_part(&worded, catalogue, error, part);
        done = part->span.end;
    }
    buffer_add_text(&worded, error->text + done);
    text_copy(out, size, worded.data);
    buffer_free(&worded);
}
