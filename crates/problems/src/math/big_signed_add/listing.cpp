#include <iostream>
#include <string>
#include <vector>
using namespace std;

typedef vector<int> Big;  // digits, the lowest first // 各位数字，低位在前

Big digitsOf(const string &s) {
    Big a(s.rbegin(), s.rend());
    if (s[0] == '-') a.pop_back();
    for (int &digit : a) digit -= '0';
    return a;
}

bool isLess(const Big &a, const Big &b) {
    if (a.size() != b.size()) return a.size() < b.size();
    for (int i = a.size() - 1; i >= 0; i--)
        if (a[i] != b[i]) return a[i] < b[i];
    return false;
}

// a + b if sign is 1, a - b if it is -1. Needs a >= b. // sign 为 1 求 a + b，为 -1 求 a - b。要求 a >= b。
Big combine(Big a, const Big &b, int sign) {
    a.push_back(0);  // room for the last carry // 给最后的进位留出位置
    for (size_t i = 0; i + 1 < a.size(); i++) {
        if (i < b.size()) a[i] += sign * b[i];
        int carry = a[i] < 0 ? -1 : a[i] / 10;
        a[i] -= 10 * carry;
        a[i + 1] += carry;
    }
    while (a.size() > 1 && a.back() == 0) a.pop_back();
    return a;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases;
    cin >> cases;
    while (cases--) {
        string s1, s2;
        cin >> s1 >> s2;
        Big a = digitsOf(s1), b = digitsOf(s2);
        bool minusA = s1[0] == '-', minusB = s2[0] == '-';
        // The larger in size gives its sign to the sum. // 和的符号与绝对值较大的数相同。
        if (isLess(a, b)) {
            swap(a, b);
            swap(minusA, minusB);
        }
        Big c = combine(a, b, minusA == minusB ? 1 : -1);
        if (minusA && c.back() != 0) cout << '-';  // never -0 // 不输出 -0
        for (int i = c.size() - 1; i >= 0; i--) cout << c[i];
        cout << '\n';
    }
    return 0;
}
