/* Effects: the small fixed vocabulary in which a book says what befalls a unit. They are stored as text, such
 * as `lose N; check +1; enemy: ammunition out`. A list of them is a GArray of AdjEffect. */
#pragma once

#include "charts/charts.h"
#include "model/counts.h"

typedef enum {
    ADJ_OPERAND_NONE, /* left out, which reads as zero */
    ADJ_OPERAND_NUMBER,
    ADJ_OPERAND_N,      /* the number in the result, or of successes */
    ADJ_OPERAND_AMOUNT, /* a row of the chart `amounts` or `counts`: `stands`, `enemy.fatigue` */
    ADJ_OPERAND_VALUE,  /* a chart's value, by its id: `morale.rally.value` */
} AdjOperandKind;

/* A number that a book gives or names. */
typedef struct {
    AdjOperandKind kind;
    AdjFraction number;  /* of a NUMBER, with its sign; and of a VALUE, before `negated` */
    gboolean negated;    /* of any but a NUMBER */
    const char *name;    /* of an AMOUNT; the id of a VALUE */
    gboolean of_enemy;   /* of an AMOUNT: the scene's enemy, whomever the effect befalls */
    const AdjCell *cell; /* of a VALUE */
} AdjOperand;

typedef enum {
    ADJ_EFFECT_LOSE,
    ADJ_EFFECT_LOSE_STAND,
    ADJ_EFFECT_SAVE,
    ADJ_EFFECT_RECOVER,
    ADJ_EFFECT_CHECK, /* its operand, the check's modifier, may be left out */
    ADJ_EFFECT_DROP,
    ADJ_EFFECT_REGAIN,
    ADJ_EFFECT_STATE,
    ADJ_EFFECT_BACK,
    ADJ_EFFECT_BREAKTHROUGH,
    ADJ_EFFECT_AMMUNITION_DOWN,
    ADJ_EFFECT_AMMUNITION_OUT,
    ADJ_EFFECT_STRAGGLE,
    ADJ_EFFECT_COUNT,
    ADJ_EFFECT_MARK,
    ADJ_EFFECT_UNMARK,
    ADJ_EFFECT_ORDERS,
    ADJ_EFFECT_VOID,
    ADJ_EFFECT_WINS,
    ADJ_EFFECT_LEADER_WOUNDED,
    ADJ_EFFECT_LEADER_KILLED,
    ADJ_EFFECT_ROLL,
    ADJ_EFFECT_SAY,
    ADJ_N_EFFECTS,
} AdjEffectKind;

typedef struct {
    AdjEffectKind kind;
    gboolean on_enemy;
    AdjOperand operand;
    const char *name; /* of the state, count, mark, orders or table; or the sentence to say. Interned */
    AdjUntil until;   /* of a mark */
} AdjEffect;

typedef enum {
    ADJ_TAKES_NO_NUMBER,
    ADJ_TAKES_NUMBER,   /* never below 0 */
    ADJ_TAKES_SIGNED,   /* a check's modifier; what is added to a count */
    ADJ_TAKES_DISTANCE, /* as the charts give distances, before the scale stretches them */
} AdjEffectNumber;

/* What a kind of effect is made of, so that a form can ask for it. */
typedef struct {
    const char *words; /* as stored: "ammunition out" */
    const char *label; /* for a list to pick from; untranslated */
    AdjEffectNumber number;
    const char *names; /* the id of the chart whose row it names, or NULL */
} AdjEffectForm;

enum { ADJ_MAX_EFFECTS = 12, ADJ_LONGEST_SAYING = 200 };

const AdjEffectForm *adj_effect_form(AdjEffectKind kind);
/* Whether it does anything at that row of `moments`. */
gboolean adj_effect_is_heeded(const AdjHeading *moment, AdjEffectKind kind);
/* Whether these rules could have it: only some have orders, and a mark must have been made first. */
gboolean adj_effect_is_offered(const AdjCharts *charts, AdjEffectKind kind);
/* As stored: "next-turn". */
const char *adj_until_id(AdjUntil until);
/* "Until the end of the next turn", translated. */
const char *adj_until_title(AdjUntil until);

GArray *adj_effects_new(void);
/* NULL, "" and "-" are no effects. Whatever they name must be in force in the charts. The error says what is
 * wrong, and leaves the place to the caller. */
GArray *adj_effects_parse(const AdjCharts *charts, const char *text, GError **error);
/* As stored, and "-" for none. The caller frees it. */
char *adj_effects_to_text(const GArray *effects);
gboolean adj_effects_have(const GArray *effects, AdjEffectKind kind);

gboolean adj_operand_parse(const AdjCharts *charts, const char *text, AdjOperand *out, GError **error);
/* The caller frees it. */
char *adj_operand_to_text(const AdjOperand *operand);
/* What it comes to. `named` is N for an operand that is N, and the amount's value for an amount. */
AdjFraction adj_operand_value(const AdjOperand *operand, AdjFraction named);
