/* Every answer that a prompt for dice can get. */
#pragma once

#include "engine/resolve/ruling.h"

typedef struct {
    char *order; /* with the roll added */
    double chance;
} NextRoll;

/* A NextRoll for each total, or for each set of its faces where the book needs them. Free the array. */
GArray *every_throw(const char *order, const AdjPrompt *prompt);
