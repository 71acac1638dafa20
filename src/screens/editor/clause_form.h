/* The inspector's part for triggers and stars. Each part of one is a card that reads as a sentence,
 * and a click on it shows its pickers. */
#pragma once

#include "screens/editor/inspector.h"

/* clause_form.c */
void form_heading(Form *form, const char *text);
/* The card of what a trigger waits for. */
void form_when(Inspector *inspector);
/* A card for each clause in use, and a picker that adds one, "editor.add_NAME". */
void form_clauses(Inspector *inspector, Clauses clauses, const char *name, const char *add_label);

/* trigger_form.c */
void trigger_form(Inspector *inspector);
/* For any other object: the triggers that are tied to it, and ready-made ones to add. */
void linked_triggers_form(Inspector *inspector);
void stars_form(Inspector *inspector);
