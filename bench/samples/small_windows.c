#include <windows.h>

#include <stdio.h>

int main(void) {
    printf("%d\n", MulDiv(6, 14, 2));
    return 0;
}
