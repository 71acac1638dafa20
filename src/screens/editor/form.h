/* The inspector's rows: each shows one property from the schema, and edits it as one undo step.
 * An edit leaves every pointer into the map stale, so a form holds only the object's id. */
#pragma once

#include "screens/editor/editor.h"

typedef struct Form {
    Editor *editor;
    int object; /* 0 for the map */
    Rect room;  /* what is left, from the top */
    int top;
} Form;

#define STYLE_FORM_LABEL style_sized(STYLE_CAPTION, 13)

/* A form that scrolls. One at a time. */
Form form_begin(Editor *editor, const char *id, Rect rect, int object);
void form_end(Form *form);
/* Each takes a whole row. The first returns its place. */
Rect form_caption(Form *form, const char *text);
void form_note(Form *form, const char *text);
bool form_button(Form *form, const char *id, Button button);

/* Cuts a row off the form, draws its label, and returns the place for its widget. */
Rect form_row(Form *form, const char *label);
/* A whole row, of the kind that suits the field. */
void form_field(Form *form, FieldId field);
/* The same with the default that a squad's member would have without the property. */
void form_number(Form *form, FieldId field, int shown);
void form_rule(Form *form, FieldId field, Id shown);
void form_name(Form *form, Rect rect);
void form_set(Form *form, FieldId field, const char *value);
/* For typing, which is one step until something else is edited. */
void form_type(Form *form, FieldId field, const char *value);

const char *form_id(const Form *form, FieldId field);
/* A copy of `text` with room to type into, which holds until the frame ends. */
TextField form_text_field(Ui *ui, const char *text);
/* The translated names in a section of the rules, after `first` unless that is null. */
Choices form_rule_choices(Editor *editor, Section section, const char *first);

/* number_field.c: ui_stepper, whose number can also be clicked and typed. */
bool form_stepper(Editor *editor, const char *id, Rect rect, int *value, Span span);

/* squad_form.c and dialogue_form.c */
void form_members(Form *form);
void form_dialogue(Form *form);
