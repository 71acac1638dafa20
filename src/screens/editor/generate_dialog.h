/* The dialog that shows generated maps, and puts the chosen one in the draft's place. */
#pragma once

#include "panels/random_map.h"
#include "screens/editor/form.h"

typedef enum GenerateResult { GENERATE_OPEN, GENERATE_CANCELLED, GENERATE_DONE } GenerateResult;

/* `random` must be open. Once the dialog is cancelled or done, it has been closed. */
GenerateResult generate_dialog_show(const Form *form, RandomMap *random);
