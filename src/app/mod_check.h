/* Checks all that a mod holds, for `tercet-cli pack check` and the editor. It needs no window. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

enum { MOD_FINDINGS_MAX = 200 };

typedef struct ModFinding {
    Error text;   /* begins with the file's path */
    bool is_note; /* the mod plays, but perhaps not as meant */
} ModFinding;

typedef struct ModReport {
    ARRAY(ModFinding) findings; /* faults first; at most MOD_FINDINGS_MAX */
    int fault_count;            /* of all, even beyond those */
} ModReport;

/* `folder` is absolute, and the last mod on the search path. Findings call it `name`, which may be
 * empty. Free `findings.items`. */
ModReport mod_check(const char *folder, const char *name);
