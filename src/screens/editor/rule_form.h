/* The form of an entry of the rules, made from the schema. It shows the entry's JSON, beside the
 * struct that was read from it, so no list in it may change while it is being drawn: a widget
 * leaves a RuleChange for the caller to carry out.
 *
 * A widget's id is the record's `path`, a dot and the field's key: "rules.field.stats.hp". */
#pragma once

#include "content/rules/schema.h"
#include "editor/rule_book.h"
#include "screens/editor/form.h"

enum { RULE_LABEL_WIDTH = 132, RULE_STEPPER_WIDTH = 124 };

typedef struct RuleChange {
    json_t *object; /* null for no change */
    const char *key;
    json_t *value; /* owned; null removes the key */
    uint64_t merge_key;
} RuleChange;

typedef struct RuleForm {
    Form form;
    const RuleBook *book;
    RuleName entry;
    RuleChange change;
    Error refusal; /* why the last change was not made; its text is empty if it was */
} RuleForm;

/* One record in the form. */
typedef struct ShownRecord {
    RuleScope scope;
    json_t *json;
    const char *path;
} ShownRecord;

/* One field of it. */
typedef struct ShownField {
    const ShownRecord *record;
    RuleField field;
    json_t *value; /* null if it is absent */
    const char *id;
} ShownField;

/* The entry itself. */
ShownRecord rule_form_entry(const RuleForm *form);
ShownField rule_form_find(const RuleForm *form, const ShownRecord *record, const char *key);
/* A group's record, or that at `index` in a list or among the states. */
ShownRecord rule_form_inside(const RuleForm *form, const ShownField *shown, int index);

/* A row for each field that applies, but those of the keys in `but`, which ends with null. */
void rule_form_record(RuleForm *form, const ShownRecord *record, const char *const *but);
/* Cuts a row off the form with the field's label and help, and returns the place for its widget. */
Rect rule_form_row(RuleForm *form, const RuleField *field);
/* A heading across the form, with the same. Returns its row. */
Rect rule_form_heading(RuleForm *form, const RuleField *field);

/* Both take `value` over. Changes in a row to one `dragged` widget become one step. */
void rule_form_set(RuleForm *form, const ShownField *shown, json_t *value);
void rule_form_set_key(RuleForm *form, json_t *object, const char *key, json_t *value,
                       const char *dragged);
/* A slider beside a stepper, which has the id "ID.exact". */
bool rule_form_slider(RuleForm *form, const char *id, Rect rect, const RuleField *field,
                      int *value);

/* rule_names.c */

/* The names that a picker offers, and which name each row is. */
typedef struct NameMenu {
    Choices choices;
    const char **labels;
    const char **icons;
    int *names;
} NameMenu;

/* Translated. */
const char *rule_name_label(const RuleForm *form, const RuleNames *names, int name);
/* `first` is the translated label of a row for NONE, or null for no such row. */
NameMenu rule_menu_begin(const RuleForm *form, const RuleNames *names, const char *first);
/* A long list of entries is kept in the order of their labels. */
void rule_menu_add(const RuleForm *form, NameMenu *menu, const RuleNames *names, int name);
bool rule_menu_pick(RuleForm *form, const char *id, Rect rect, NameMenu *menu,
                    const RuleNames *names, int *name);
/* Null if it has none. */
const char *rule_icon_name(Ui *ui, const Rules *rules, Section section, Id id);
/* What the entry does, in the game's words; empty for a fighter or a boss. */
const char *rule_description(Ui *ui, const Rules *rules, Section section, Id id);

/* rule_form_lists.c: the fields that hold several things. */
void rule_form_choices(RuleForm *form, const ShownField *shown);
void rule_form_name_set(RuleForm *form, const ShownField *shown);
void rule_form_table(RuleForm *form, const ShownField *shown);
void rule_form_group(RuleForm *form, const ShownField *shown);
void rule_form_list(RuleForm *form, const ShownField *shown);
