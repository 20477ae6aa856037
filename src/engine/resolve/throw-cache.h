/* The ways that dice can fall, kept because counting odds asks for the same ones again and again. */
#pragma once

#include "engine/resolve/throw.h"

typedef struct AdjThrowCache AdjThrowCache;

AdjThrowCache *adj_throw_cache_new(void);
void adj_throw_cache_free(AdjThrowCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdjThrowCache, adj_throw_cache_free)

/* AdjThrowClass, as adj_naturals_classify() gives them. They belong to the cache. */
const GArray *adj_throw_cache_classes(AdjThrowCache *cache, const AdjThrow *throw);
