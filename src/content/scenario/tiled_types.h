/* The schema as Tiled's custom types, so that Tiled offers Tercet's classes and properties. */
#pragma once

#include "base/text.h"
#include "content/scenario/schema.h"

/* Every field of the class, but only the first few conditions and actions of a trigger. */
bool tiled_types_offer(FieldId field, ObjectClass class);
/* For Tiled 1.9 and later. Choices, and the ids of `rules`, become lists to pick from. */
void tiled_types_print_json(const Rules *rules, Buffer *out);
/* The object types of Tiled 1.8, which have no such lists. */
void tiled_types_print_xml(Buffer *out);
