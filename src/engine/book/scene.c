#include "engine/book/scene.h"

#include <string.h>

const AdjSceneAmount *adj_scene_supplied(const AdjScene *scene, const char *name)
{
    for (guint i = 0; i < ADJ_MAX_AMOUNTS && scene->amounts[i].name; i++)
        if (g_str_equal(scene->amounts[i].name, name))
            return &scene->amounts[i];
    return NULL;
}

void adj_scene_supply(AdjScene *scene, const char *name, int value)
{
    for (guint i = 0; i < ADJ_MAX_AMOUNTS; i++) {
        if (!scene->amounts[i].name || g_str_equal(scene->amounts[i].name, name)) {
            scene->amounts[i] = (AdjSceneAmount){name, .value = adj_int(value)};
            return;
        }
    }
}

static AdjFraction amount_of(const AdjScene *scene, gboolean of_enemy, const char *name)
{
    const AdjSceneAmount *supplied = of_enemy ? NULL : adj_scene_supplied(scene, name);
    if (supplied)
        return adj_value_number(supplied->value);
    return adj_subject_amount(scene->cast[of_enemy ? ADJ_THE_ENEMY : ADJ_THE_UNIT].subject, name);
}

AdjFraction adj_scene_amount(const AdjScene *scene, const char *name)
{
    gboolean of_enemy = g_str_has_prefix(name, "enemy.");
    return amount_of(scene, of_enemy, of_enemy ? name + strlen("enemy.") : name);
}

AdjFraction adj_scene_operand(const AdjScene *scene, const AdjOperand *operand, AdjFraction n)
{
    if (operand->kind == ADJ_OPERAND_AMOUNT)
        return adj_operand_value(operand, amount_of(scene, operand->of_enemy, operand->name));
    return adj_operand_value(operand, n);
}

AdjScene adj_scene_turned(const AdjScene *scene)
{
    AdjScene turned = *scene;
    turned.cast[ADJ_THE_UNIT] = scene->cast[ADJ_THE_ENEMY];
    turned.cast[ADJ_THE_ENEMY] = scene->cast[ADJ_THE_UNIT];
    return turned;
}

AdjSubject adj_scene_subject(const AdjScene *scene, AdjWhom whom)
{
    AdjSubject subject = scene->cast[whom].subject ? *scene->cast[whom].subject : (AdjSubject){0};
    subject.supplied = whom == ADJ_THE_UNIT ? scene->amounts : NULL;
    return subject;
}

gboolean adj_scene_meets(const AdjScene *scene, const AdjCondition *condition)
{
    if (condition->n_terms == 0)
        return TRUE;
    AdjSubject unit = adj_scene_subject(scene, ADJ_THE_UNIT);
    return adj_subject_meets(condition, &unit, scene->cast[ADJ_THE_ENEMY].subject);
}

guint adj_cast_count(const AdjCast *cast)
{
    if (cast->units)
        return cast->units->count;
    return cast->subject ? 1 : 0;
}

AdjKey adj_cast_key(const AdjCast *cast, guint index)
{
    if (index >= adj_cast_count(cast))
        return ADJ_NO_KEY;
    return cast->units ? cast->units->keys[index] : cast->subject->key;
}

AdjValue adj_cast_names(const AdjCast *cast)
{
    if (adj_cast_count(cast) <= 1)
        return adj_key(adj_cast_key(cast, 0));
    g_autoptr(GArray) names = adj_list_begin();
    for (guint i = 0; i < adj_cast_count(cast); i++)
        adj_list_add(names, adj_key(adj_cast_key(cast, i)));
    return adj_list_end(names);
}
