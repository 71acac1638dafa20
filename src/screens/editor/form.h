/* The inspector's rows: each shows one property from the schema, and edits it as one undo step.
 * An edit leaves every pointer into the map stale, so a form holds only the object's id. */
#pragma once

#include "editor/objects.h"
#include "screens/editor/depict.h"

enum { TYPED_DIGITS_MAX = 6 };

typedef struct Form {
    App *app;
    Ui *ui;
    Draft *draft;
    int object;           /* 0 for the map */
    const char *map_name; /* shown while the map has no name of its own */
    Rect room;            /* what is left; rows are cut off its top */
    int top;
    int height;          /* of all rows, in the frame before */
    uint64_t typed_into; /* the hash of the id of the stepper being typed into, or 0 */
    char digits[TYPED_DIGITS_MAX + 1]; /* what has been typed there */
} Form;

#define STYLE_FORM_LABEL style_sized(STYLE_CAPTION, 13)

/* The rows between these two calls scroll. */
void form_begin(Form *form, const char *id, Rect rect, int object);
void form_end(Form *form);
/* Each takes a whole row. The first returns its place. */
Rect form_caption(Form *form, const char *text);
void form_note(Form *form, const char *text);
bool form_button(Form *form, const char *id, Button button);

/* Cuts a row off the form, draws its label, and returns the place for its widget. */
Rect form_row(Form *form, const char *label);
/* A whole row, of the kind that suits the field. */
void form_field(Form *form, FieldId field);
/* As form_field, for a squad's member, whose default values depend on its fighter. */
void form_number(Form *form, FieldId field, int shown);
void form_rule(Form *form, FieldId field, Id shown);
/* As form_field, for a link to an object, in a place of the caller's choosing. */
void form_object_picker(Form *form, FieldId field, Rect rect);
void form_name(Form *form, Rect rect);
void form_set(Form *form, FieldId field, const char *value);
/* Sets a field of KIND_RULES, leaving out any id that is NONE. */
void form_set_rules(Form *form, FieldId field, const Id *ids, int count);
/* As form_set, but changes to one field in a row become one undo step. */
void form_type(Form *form, FieldId field, const char *value);

const char *form_id(const Form *form, FieldId field);
/* A copy of `text` with room to type into, valid until the frame ends. */
TextField form_text_field(Ui *ui, const char *text);
/* The translated names in a section of the rules, after `first` unless that is null. */
Choices form_rule_choices(Form *form, Section section, const char *first);

/* number_field.c: ui_stepper, whose number can also be clicked and typed. */
bool form_stepper(Form *form, const char *id, Rect rect, int *value, Span span);

/* squad_form.c and dialogue_form.c */
void form_members(Form *form, int *shown_slot);
void form_dialogue(Form *form, FieldId field);
/* Puts the caret in its first line. */
void form_focus_dialogue(Form *form, FieldId field);
