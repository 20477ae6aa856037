support_dep = declare_dependency(dependencies: core_dep, include_directories: include_directories('..'))
