#include "statement.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Skips to the next word. Returns true if that starts a line, or if the text has ended. */
static bool skip_to_word(Scanner *scanner) {
    bool at_edge = false;
    while (*scanner->rest) {
        char next = *scanner->rest;
        if (next == '#') {
            scanner->rest += strcspn(scanner->rest, "\n");
        } else if (strchr(" \t\r\n", next)) {
            at_edge = next == '\n';
            scanner->line += at_edge;
            scanner->rest++;
        } else {
            return at_edge;
        }
    }
    return true;
}

Statement statement_next(Scanner *scanner) {
    ARRAY(Token) tokens = {0};
    skip_to_word(scanner);
    for (bool ended = !*scanner->rest; !ended; ended = skip_to_word(scanner)) {
        size_t length = strcspn(scanner->rest, " \t\r\n");
        char *text = arena_alloc(scanner->arena, length + 1, 1);
        memcpy(text, scanner->rest, length);
        scanner->rest += length;
        ARRAY_PUSH(&tokens, (Token){text, scanner->file, scanner->line});
    }
    Statement statement = {NULL, tokens.count};
    if (tokens.count > 0) {
        statement.tokens = arena_copy(scanner->arena, tokens.items, tokens.count, sizeof(Token));
    }
    free(tokens.items);
    return statement;
}

bool token_fail_saying(const Token *token, Error *error, const char *pattern, const Arg *args) {
    error_fill(error, pattern, args);
    return error_prefix(error, "{path}:{line}: \"{text}\"", TEXT_ARG("path", token->file),
                        INT_ARG("line", token->line), TEXT_ARG("text", token->text));
}

bool token_number(const Token *token, const char *text, double least, double most, double *out,
                  Error *error) {
    char *end;
    double value = strtod(text, &end);
    if (end != text && *end == '/') {
        double divisor = strtod(end + 1, &end);
        value = divisor > 0 ? value / divisor : most + 1;
    }
    if (end == text || *end || !(value >= least && value <= most)) {
        return token_fail(token, error, "expected a number from {least} to {most}",
                          TEXT_ARG("least", text_of_real(least).text),
                          TEXT_ARG("most", text_of_real(most).text));
    }
    *out = value;
    return true;
}
