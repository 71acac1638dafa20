/* What tools/update-catalogues gathers. */
#pragma once

#include "base/file.h"

/* Runs the tool on a folder, and fails the test if it fails. Adds what it prints to `out`. */
void run_update_catalogues(const char *options, const char *folder, Buffer *out);
/* The English strings that belong in a folder's catalogues. The caller frees them. */
NameList shown_strings(const char *folder);
bool is_listed(const NameList *strings, const char *english);
