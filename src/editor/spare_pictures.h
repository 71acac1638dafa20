/* The pictures that the editor has copied into a project, but that nothing there uses.
 *
 * Each copy has a numbered name, such as otter-2.png. One that is replaced stays on the disk, for
 * undo and recovery, so a project gathers these. */
#pragma once

#include "editor/project.h"

/* Takes them out of `files`, whose names are relative to the project, and returns them. */
NameList spare_pictures_take(const Project *project, NameList *files);
