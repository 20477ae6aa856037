app_sources += files('lookup-page.c', 'search-view.c', )
