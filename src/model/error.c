#include "model/error.h"

G_DEFINE_QUARK(adj_error, adj_error)
