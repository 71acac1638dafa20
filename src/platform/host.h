/* What the program runs in: a desktop, or a page in a browser. desktop/ and web/ define these. */
#pragma once

#include "platform/window.h"

/* A page cannot quit, and keeps its files where the player cannot reach them. */
bool host_is_page(void);

/* What only a page has to tell. */
typedef enum HostNews {
    NEWS_MORE_DATA, /* sound or fonts, which it fetches after the start */
    NEWS_LEFT_FULL_SCREEN,
    NEWS_STORAGE_REFUSED, /* files can still be written, but last only as long as the page */
    NEWS_STORAGE_FULL,
    NEWS_UPLOAD_FAILED,
} HostNews;

typedef struct HostLoop {
    void *context;
    /* Handles the waiting input and shows a frame. It says when, by clock_seconds, the next is due
     * if no input comes, and returns false to end the loop. */
    bool (*turn)(void *context, double *next_at);
    /* The program may soon be ended without warning. Returns whether nothing would be lost. */
    bool (*keep)(void *context);
    void (*hear)(void *context, HostNews news);
} HostLoop;

/* Runs the loop. In a page it never returns, and the callers' variables stay valid. */
void host_run(Window *window, const HostLoop *loop);
/* Shows why the program cannot start, where a player would not see standard error. */
void host_show_failure(const char *text);

/* These two do nothing on a desktop. The first opens the browser's chooser for endings such as
 * ".tmx,.tmj"; the file comes as an INPUT_DROP, of a copy that lasts as long as the page. */
void host_ask_for_upload(const char *endings);
void host_download(const char *path);
