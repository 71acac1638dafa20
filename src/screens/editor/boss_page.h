/* The page of a boss's states: their weights and odds in each phase, and the form of one of them,
 * beside a preview of its marks and a sample of the boss's draws. */
#pragma once

#include "editor/boss_trial.h"
#include "screens/editor/rule_form.h"

/* All zeros at first. */
typedef struct BossPage {
    Id boss;
    int phase;
    int state;
    Tile squad;
    uint64_t seed;
    uint64_t sampled; /* a hash of what the three below were made from */
    BossOdds odds;
    StateSample marks;
    DrawSample draws;
} BossPage;

/* Call it in each frame, before the two below. */
void boss_page_follow(BossPage *page, const Project *project, Id boss);
void boss_page_form(BossPage *page, RuleForm *form);
/* boss_preview.c */
void boss_page_preview(BossPage *page, App *app, Id boss, Rect rect);
