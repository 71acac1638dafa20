/* Draws fighters from the rules to make squads. */
#pragma once

#include "base/hash.h"
#include "board/scenario.h"

/* Hands out the heroes or the minions in a random order, each once before any comes again. */
typedef struct Muster {
    const Rules *rules;
    Id *fighters;
    int count;
    int next;
} Muster;

/* Minions, or else heroes. Where the rules have no minions, heroes stand in for them. */
Muster muster_make(const Rules *rules, bool of_minions, Random *random);
void muster_free(Muster *muster);
/* Adds a member whom the squad lacks, if there is one. The muster must not be empty. */
void muster_enlist(Muster *muster, Placement *squad, int level, Random *random);

/* One of the enemy's, there from the start. */
Placement placement_of_boss(Id boss, int level);
/* A rough measure of what a squad is worth in battle: the sum of its members' stats. */
int placement_strength(const Rules *rules, const Placement *squad);
