/* A progress bar on standard error, where that is a terminal. */
#pragma once

/* Reaching `total` wipes it. */
void progress_show(int done, int total);
