/* A trigger's parts and a map's stars as sentences, however incomplete they are. Each text is
 * translated, and stays valid until the frame ends. */
#pragma once

#include "screens/editor/depict.h"

/* "Any player squad" and the like, to be translated. */
extern const char *const any_squad_labels[TEAMS_MAX];

/* `object` is the trigger's id, or 0 for the map. `head` is FIELD_WHEN or a clause's first field.
 */
const char *sentence_of(Ui *ui, const Draft *draft, int object, FieldId head);
