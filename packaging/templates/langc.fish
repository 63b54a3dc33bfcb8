# fish completion for langc.
set -l targets '@TARGETS@'
set -l in_sysroot '__fish_seen_subcommand_from sysroot'
set -l has_action '__fish_seen_subcommand_from @ACTIONS@'
set -l at_flag 'string match -q -- "-*" (commandline -ct)'

complete -c langc -n 'test (count (commandline -opc)) = 1' -a '@COMMANDS@'
complete -c langc -o target -l target -x -a $targets
complete -c langc -n "$at_flag; and not $in_sysroot" -a '@FLAGS@'
complete -c langc -n '__fish_seen_subcommand_from env' -f -a $targets
complete -c langc -n "$in_sysroot; and not $has_action" -f -a '@ACTIONS@'
complete -c langc -n "$in_sysroot; and $has_action" -a $targets
complete -c langc -n "$in_sysroot; and $at_flag" -a '@SYSROOT_FLAGS@'
