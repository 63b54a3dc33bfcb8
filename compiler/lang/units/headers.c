#include "compiler/lang/units/headers.h"

Value lower_tag(Lowering *lower, const Node *node) {
    return LOWER_ERROR(lower, node->span, "no");
}
