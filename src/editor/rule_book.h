/* A project's rules as entries to change: each as the game and the project's documents together
 * make it. A change is written as its difference from the game's entry, as one step of the project,
 * and is refused if the rules could not then be read. */
#pragma once

#include "editor/project.h"

typedef enum RuleOrigin { ORIGIN_GAME, ORIGIN_CHANGED, ORIGIN_PROJECT } RuleOrigin;

/* All zeros at first. */
typedef struct RuleBook {
    Project *project;
    json_t *base;
    json_t *merged;
    int revision; /* of the project's rules, when `merged` was made */
    bool is_stale;
} RuleBook;

typedef struct RuleName {
    Section section;
    const char *id;
} RuleName;

/* Call it after project_update. Returns an entry that now differs from what the book had, as after
 * an undo; its id is null if there is none, and is otherwise valid as long as the rules. */
RuleName rule_book_follow(RuleBook *book, Project *project);
void rule_book_free(RuleBook *book);

/* The entries by id. A caller that changes one goes on to rule_book_commit. */
json_t *rule_book_section(const RuleBook *book, Section section);
RuleOrigin rule_book_origin(const RuleBook *book, RuleName name);
/* An id that the section does not have, made from a name: "Sea Otter" gives "sea_otter". */
Path rule_book_new_id(const RuleBook *book, Section section, const char *name);

/* After any of these, the book and the project's rules are behind until the next rule_book_follow.
 * A failure leaves the project as it was. */

/* Mends the entry as rule_write_entry does, and writes it. */
bool rule_book_commit(RuleBook *book, RuleName name, uint64_t merge_key, Error *error);
/* Adds a copy of the entry `original`; or if that is null, a new one that is ready to play. */
bool rule_book_add(RuleBook *book, RuleName name, const char *shown_name, const char *original,
                   Error *error);
/* Takes the entry out of the project: its own is gone, and one of the game's is as it was. */
bool rule_book_remove(RuleBook *book, RuleName name, Error *error);
