#include <cstdio>
#include <vector>
using namespace std;

typedef unsigned long long ull;
typedef vector<vector<ull>> Matrix;
const ull MOD = 998244353;

Matrix read_matrix(int rows, int columns) {
    Matrix a(rows, vector<ull>(columns));
    for (vector<ull> &row : a)
        for (ull &entry : row) scanf("%llu", &entry);
    return a;
}

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    Matrix a = read_matrix(n, m);
    Matrix b = read_matrix(m, k);
    for (int i = 0; i < n; i++) {
        vector<ull> c(k, 0);  // row i of the product // 乘积的第 i 行
        // With j innermost, memory is read in order. // j 放在最内层，访问内存是连续的。
        for (int x = 0; x < m; x++)
            for (int j = 0; j < k; j++)
                c[j] = (c[j] + a[i][x] * b[x][j]) % MOD;
        for (int j = 0; j < k; j++)
            printf("%llu%c", c[j], j + 1 < k ? ' ' : '\n');
    }
    return 0;
}
