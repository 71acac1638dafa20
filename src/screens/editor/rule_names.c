/* How a form shows and offers the names that a field may hold. */
#include <string.h>

#include "panels/fighter_sheet.h"
#include "screens/editor/rule_form.h"
#include "view/text/describe.h"

enum { SORTED_FROM = 13 };

const char *rule_icon_name(Ui *ui, const Rules *rules, Section section, Id id) {
    Id element = section == SECTION_ELEMENTS   ? id
                 : section == SECTION_MOVES    ? rules->moves[id].element
                 : section == SECTION_FIGHTERS ? rules->fighters[id].elements[0]
                 : section == SECTION_BOSSES   ? rules->bosses[id].body.elements[0]
                                               : (Id)NONE;
    if (section == SECTION_ITEMS || section == SECTION_RELICS) {
        return trait_icon(ui, rules, section, id);
    }
    return element == NONE ? NULL : element_icon(ui, rules, element);
}

static Wording describe_entry(const Catalogue *catalogue, const Rules *rules, Section section,
                              Id id) {
    Wording words = {""};
    switch (section) {
    case SECTION_MOVES:
        return describe_move(catalogue, rules, &rules->moves[id]);
    case SECTION_ABILITIES:
    case SECTION_ITEMS:
    case SECTION_TALENTS:
    case SECTION_RELICS:
        return describe_trait(catalogue, rules, rules_trait(rules, section, id));
    case SECTION_ENTRANCES:
        return describe_entrance(catalogue, rules, &rules->entrances[id]);
    case SECTION_TERCETS:
        return describe_tercet(catalogue, rules, &rules->tercets[id]);
    case SECTION_TERRAIN:
        words = describe_terrain(catalogue, &rules->terrain[id]);
        wording_append(&words, describe_ground(catalogue, rules, &rules->terrain[id]).text);
        break;
    case SECTION_ELEMENTS:
    case SECTION_FIGHTERS:
    case SECTION_BOSSES:
        break;
    }
    return words;
}

const char *rule_description(Ui *ui, const Rules *rules, Section section, Id id) {
    return ui_format(ui, "%s", describe_entry(ui_catalogue(ui), rules, section, id).text);
}

const char *rule_name_label(const RuleForm *form, const RuleNames *names, int name) {
    const Rules *rules = &form->book->project->rules;
    const char *english = "";
    switch (names->source) {
    case NAMES_LISTED:
        english = names->labels[name];
        break;
    case NAMES_OF_SECTION:
        english = rules_label(rules, names->section, (Id)name)->name;
        break;
    case NAMES_OF_STATES:
        english = rules->bosses[rules_find(rules, SECTION_BOSSES, form->entry.id)]
                      .states[name]
                      .label.name;
        break;
    }
    return tr(form->form.ui, english);
}

NameMenu rule_menu_begin(const RuleForm *form, const RuleNames *names, const char *first) {
    Ui *ui = form->form.ui;
    size_t most = (size_t)names->count + 1;
    NameMenu menu = {.labels = ui_scratch(ui, most, sizeof *menu.labels),
                     .icons = ui_scratch(ui, most, sizeof *menu.icons),
                     .names = ui_scratch(ui, most, sizeof *menu.names)};
    menu.choices = (Choices){menu.labels, first != NULL, menu.icons, false};
    menu.labels[0] = first;
    menu.names[0] = NONE;
    return menu;
}

static bool is_sorted(const RuleNames *names) {
    return names->source == NAMES_OF_SECTION && names->section != SECTION_TERRAIN &&
           names->count >= SORTED_FROM;
}

void rule_menu_add(const RuleForm *form, NameMenu *menu, const RuleNames *names, int name) {
    const char *label = rule_name_label(form, names, name);
    int row = menu->choices.count++;
    for (; is_sorted(names) && row > 0 && menu->names[row - 1] != NONE &&
           strcmp(menu->labels[row - 1], label) > 0;
         row--) {
        menu->labels[row] = menu->labels[row - 1];
        menu->icons[row] = menu->icons[row - 1];
        menu->names[row] = menu->names[row - 1];
    }
    menu->labels[row] = label;
    menu->names[row] = name;
    menu->icons[row] =
        names->source == NAMES_OF_SECTION
            ? rule_icon_name(form->form.ui, &form->book->project->rules, names->section, (Id)name)
            : NULL;
}

static void explain_entry(RuleForm *form, Rect rect, const RuleNames *names, int name) {
    Ui *ui = form->form.ui;
    if (name == NONE || names->source != NAMES_OF_SECTION || !ui_hovering(ui, rect)) {
        return;
    }
    const char *text = rule_description(ui, &form->book->project->rules, names->section, (Id)name);
    if (text[0]) {
        ui_tooltip(ui, rect, rule_name_label(form, names, name), text);
    }
}

bool rule_menu_pick(RuleForm *form, const char *id, Rect rect, NameMenu *menu,
                    const RuleNames *names, int *name) {
    int row = menu->choices.count - 1;
    while (row >= 0 && menu->names[row] != *name) {
        row--;
    }
    explain_entry(form, rect, names, *name);
    if (!ui_picker(form->form.ui, id, rect, &row, menu->choices)) {
        return false;
    }
    *name = menu->names[row];
    return true;
}
