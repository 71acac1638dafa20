/* The file picker as the editor sets it up for maps. */
#pragma once

#include "panels/file_picker.h"
#include "screens/editor/depict.h"

void browser_begin(FilePicker *picker, App *app, const Workspace *workspace, bool saves);
