#include "content/user/translate.h"

#include "base/memory.h"

void translate_template(const Catalogue *catalogue, const char *english, const Arg *args, char *out,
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

static void write_translated(const void *catalogue, const char *pattern, const Arg *args, char *out,
                             size_t size) {
    translate_template(catalogue, pattern, args, out, size);
}

void translate_error(const Catalogue *catalogue, const Error *error, char *out, size_t size) {
    error_write(error, write_translated, catalogue, out, size);
}
