#include "session/tape.h"

#include "session/remembered.h"

struct _AdjTape {
    GObject parent_instance;
};

G_DEFINE_FINAL_TYPE(AdjTape, adj_tape, G_TYPE_OBJECT)

enum { PROP_CENTIMETRES = 1 };

static void adj_tape_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, adj_measure_preferred() == ADJ_CENTIMETRES);
}

static void adj_tape_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    AdjMeasure measure = g_value_get_boolean(value) ? ADJ_CENTIMETRES : ADJ_INCHES;

    if (measure == adj_measure_preferred())
        return;
    adj_measure_prefer(measure);
    adj_remember_measure(measure);
    g_object_notify_by_pspec(object, spec);
}

static void adj_tape_class_init(AdjTapeClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);

    object_class->get_property = adj_tape_get_property;
    object_class->set_property = adj_tape_set_property;
    g_object_class_install_property(
        object_class, PROP_CENTIMETRES,
        g_param_spec_boolean("centimetres", NULL, NULL, FALSE,
                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void adj_tape_init(AdjTape *self)
{
    adj_measure_prefer(adj_remembered_measure());
}

AdjTape *adj_tape_get(void)
{
    static AdjTape *tape;

    if (!tape)
        tape = g_object_new(ADJ_TYPE_TAPE, NULL);
    return tape;
}

void adj_tape_use_centimetres(gboolean centimetres)
{
    g_object_set(adj_tape_get(), "centimetres", centimetres, NULL);
}
