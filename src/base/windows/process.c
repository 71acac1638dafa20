#include "base/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <psapi.h> /* after windows.h, which it needs */

/* The console outlives the program, so its code page is put back. */
static UINT code_page_before;

static void restore_console(void) {
    SetConsoleOutputCP(code_page_before);
}

/* A program with a window has no console, but --help should reach the one that it was run from. */
static void borrow_console(void) {
    if (_fileno(stdout) < 0 && AttachConsole(ATTACH_PARENT_PROCESS)) {
        (void)freopen("CONOUT$", "w", stdout);
        (void)freopen("CONOUT$", "w", stderr);
    }
}

void process_begin(void) {
    FILE *streams[] = {stdin, stdout, stderr};
    for (int i = 0; i < COUNT_OF(streams); i++) {
        if (_fileno(streams[i]) >= 0 && !_isatty(_fileno(streams[i]))) {
            _setmode(_fileno(streams[i]), O_BINARY);
        }
    }
    borrow_console();
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
}

void process_set_variable(const char *name, const char *value) {
    _putenv_s(name, value ? value : "");
}

bool process_errors_are_watched(void) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode);
}

/* Here it is always an error. */
void process_survive_closed_pipes(void) {
}

int process_core_count(void) {
    return (int)GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

double process_peak_mib(void) {
    PROCESS_MEMORY_COUNTERS memory;
    return GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory)
               ? (double)memory.PeakWorkingSetSize / (1 << 20)
               : 0;
}
