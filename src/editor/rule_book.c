#include "editor/rule_book.h"

#include <string.h>

#include "base/data.h"
#include "content/rules/merge.h"
#include "content/rules/schema.h"
#include "content/rules_read.h"

#define STARTERS_FILE "editor/starters.json"

static json_t *entry_in(const json_t *document, RuleName name) {
    return json_object_get(json_object_get(document, section_ids[name.section]), name.id);
}

static RuleName find_difference(const Rules *rules, const json_t *before, const json_t *after) {
    for (Section section = 0; before && section < SECTION_COUNT; section++) {
        for (int i = 0; i < rules->counts[section]; i++) {
            RuleName name = {section, rules->ids[section][i]};
            if (!json_equal(entry_in(before, name), entry_in(after, name))) {
                return name;
            }
        }
    }
    return (RuleName){0};
}

RuleName rule_book_follow(RuleBook *book, Project *project) {
    if (!book->project) {
        book->project = project;
        book->base = json_loads(project->base->source, 0, NULL);
    } else if (!book->is_stale && book->revision == project->rules_revision) {
        return (RuleName){0};
    }
    json_t *merged = json_loads(project->rules.source, 0, NULL);
    RuleName changed =
        find_difference(&project->rules, book->is_stale ? NULL : book->merged, merged);
    json_decref(book->merged);
    book->merged = merged;
    book->revision = project->rules_revision;
    book->is_stale = false;
    return changed;
}

void rule_book_free(RuleBook *book) {
    json_decref(book->base);
    json_decref(book->merged);
    *book = (RuleBook){0};
}

json_t *rule_book_section(const RuleBook *book, Section section) {
    return json_object_get(book->merged, section_ids[section]);
}

RuleOrigin rule_book_origin(const RuleBook *book, RuleName name) {
    const json_t *games = entry_in(book->base, name);
    if (!games) {
        return ORIGIN_PROJECT;
    }
    return json_equal(games, entry_in(book->merged, name)) ? ORIGIN_GAME : ORIGIN_CHANGED;
}

/* A speaker is named by an id alone, so a fighter and a boss must not share one. */
static bool is_taken(const Rules *rules, Section section, const char *id) {
    bool is_body = section == SECTION_FIGHTERS || section == SECTION_BOSSES;
    return is_body ? rules_find_body(rules, id) != NULL : rules_find(rules, section, id) != NONE;
}

Path rule_book_new_id(const RuleBook *book, Section section, const char *name) {
    Path stem = path_stem_for(name);
    for (char *dash = stem.text; (dash = strchr(dash, '-'));) {
        *dash = '_';
    }
    Path id = stem;
    for (int number = 2; is_taken(&book->project->rules, section, id.text); number++) {
        text_format(id.text, sizeof id.text, "%s_%d", stem.text, number);
    }
    return id;
}

/* A key that the game's entry has and this one lacks is written as null. Null if they are equal. */
static json_t *difference(json_t *games, json_t *entry, RuleName name) {
    json_t *changes = json_deep_copy(entry);
    const char *key;
    json_t *value;
    json_object_foreach(games, key, value) {
        if (json_equal(value, json_object_get(entry, key))) {
            json_object_del(changes, key);
        } else if (!json_object_get(entry, key) && !json_is_null(value)) {
            json_object_set_new(changes, key, json_null());
        }
    }
    if (name.section == SECTION_TERRAIN && merge_replaces_terrain(name.id, changes)) {
        json_object_update(changes, entry);
    }
    if (games && json_object_size(changes) == 0) {
        json_decref(changes);
        return NULL;
    }
    return changes;
}

/* Copies of the project's rules documents, by name. */
static json_t *copy_documents(const Project *project) {
    json_t *documents = json_object();
    NameList names = project_list(project, PROJECT_RULES);
    for (int i = 0; i < names.count; i++) {
        const json_t *document = project_document(project, names.items[i]);
        if (document) {
            json_object_set_new_nocheck(documents, names.items[i], json_deep_copy(document));
        }
    }
    name_list_free(&names);
    return documents;
}

static json_t *provide_object(json_t *parent, const char *key) {
    if (!json_is_object(json_object_get(parent, key))) {
        json_object_set_new(parent, key, json_object());
    }
    return json_object_get(parent, key);
}

/* The entry stays in the first document that has it, and leaves the others. Takes `changes` over;
 * if that is null, the entry leaves them all. */
static void place_entry(json_t *documents, RuleName name, json_t *changes) {
    const char *section = section_ids[name.section];
    const char *file;
    json_t *document;
    json_t *home = NULL;
    json_object_foreach(documents, file, document) {
        if (changes && !home && entry_in(document, name)) {
            home = document;
        } else {
            json_object_del(json_object_get(document, section), name.id);
        }
    }
    if (changes) {
        Path usual;
        text_format(usual.text, sizeof usual.text, PROJECT_RULES "/%s.json", section);
        home = home ? home : provide_object(documents, usual.text);
        json_object_set_new(provide_object(home, section), name.id, changes);
    }
}

static bool write_changes(RuleBook *book, RuleName name, json_t *changes, uint64_t merge_key,
                          Error *error) {
    Project *project = book->project;
    json_t *documents = copy_documents(project);
    place_entry(documents, name, changes);
    Rules rules;
    bool is_sound = rules_extend(&rules, project->base, documents, error);
    if (is_sound) {
        const char *file;
        json_t *document;
        json_object_foreach(documents, file, document) {
            json_t *edited = project_edit(project, file);
            json_object_clear(edited);
            json_object_update(edited, document);
        }
        project_commit(project, merge_key);
        rules_free(&rules);
    }
    json_decref(documents);
    book->is_stale = true;
    return is_sound;
}

bool rule_book_commit(RuleBook *book, RuleName name, uint64_t merge_key, Error *error) {
    json_t *entry = entry_in(book->merged, name);
    book->is_stale = true;
    return rule_write_entry(&book->project->rules, name.section, name.id, entry, error) &&
           write_changes(book, name, difference(entry_in(book->base, name), entry, name), merge_key,
                         error);
}

/* A section with no starter leaves it all to the schema. */
static json_t *read_starter(Section section, Error *error) {
    json_t *starters = json_read_file(data_game_path(STARTERS_FILE).text, FILE_MIB_MAX, error);
    if (!starters) {
        return NULL;
    }
    json_t *starter = json_incref(provide_object(starters, section_ids[section]));
    json_decref(starters);
    return starter;
}

static json_t *copy_entry(const RuleBook *book, RuleName original) {
    json_t *copy = json_deep_copy(entry_in(book->merged, original));
    bool has_art = original.section == SECTION_FIGHTERS || original.section == SECTION_BOSSES ||
                   original.section == SECTION_TERRAIN;
    if (has_art && !json_is_string(json_object_get(copy, "art"))) {
        json_object_set_new(copy, "art", json_string(original.id));
    }
    return copy;
}

bool rule_book_add(RuleBook *book, RuleName name, const char *shown_name, const char *original,
                   Error *error) {
    json_t *model = original ? copy_entry(book, (RuleName){name.section, original})
                             : read_starter(name.section, error);
    if (!model) {
        return false;
    }
    json_t *entry = json_pack("{ss}", "name", shown_name);
    json_object_update_missing_new(entry, model);
    json_object_set_new(rule_book_section(book, name.section), name.id, entry);
    return rule_book_commit(book, name, 0, error);
}

static bool is_broken_by(const Draft *draft, const Rules *rules) {
    Survey survey;
    survey_map(&survey, &draft->map, rules, "");
    bool is_broken = problems_count(&survey.problems, SEVERITY_BROKEN) >
                     problems_count(&draft->survey.problems, SEVERITY_BROKEN);
    survey_free(&survey);
    return is_broken;
}

/* A map can name an entry in many places, so each is simply read with the rules that lack it. */
static bool check_no_map_uses(Project *project, RuleName name, Error *error) {
    json_t *documents = copy_documents(project);
    place_entry(documents, name, NULL);
    Rules without;
    bool is_sound = rules_extend(&without, project->base, documents, error);
    json_decref(documents);
    if (!is_sound) {
        return false;
    }
    NameList maps = project_list(project, PROJECT_MAPS);
    bool is_free = true;
    for (int i = 0; is_free && i < maps.count; i++) {
        const Draft *draft = project_map(project, maps.items[i]);
        is_free = !draft || !is_broken_by(draft, &without) ||
                  error_set(error, "{path}: this map uses it", TEXT_ARG("path", maps.items[i]));
    }
    name_list_free(&maps);
    rules_free(&without);
    return is_free;
}

bool rule_book_remove(RuleBook *book, RuleName name, Error *error) {
    return (entry_in(book->base, name) || check_no_map_uses(book->project, name, error)) &&
           write_changes(book, name, NULL, 0, error);
}
