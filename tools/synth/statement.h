/* The words of a score. A statement starts at a line's left edge and runs on over the indented
 * lines below it; a word that starts with # begins a comment. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

typedef struct Token {
    const char *text;
    const char *file;
    int line;
} Token;

typedef struct Statement {
    const Token *tokens;
    int count;
} Statement;

typedef struct Scanner {
    Arena *arena; /* holds the tokens */
    const char *file;
    const char *rest;
    int line;
} Scanner;

/* Has no tokens at the end of the text. */
Statement statement_next(Scanner *scanner);
/* Puts the token's file and line before the cause. Returns false. */
#define token_fail(token, error, ...) token_fail_saying((token), (error), MESSAGE(__VA_ARGS__))
bool token_fail_saying(const Token *token, Error *error, const char *pattern, const Arg *args);
/* Reads `text`, a part of the token, as a decimal or a fraction such as 1/3. */
bool token_number(const Token *token, const char *text, double least, double most, double *out,
                  Error *error);
