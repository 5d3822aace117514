## Sending

share = 分享
share-detail = 代码只有一行，可以粘贴到任何聊天里。
share-challenge = 复制挑战
share-challenge-detail = “用这些宝石超过 { $score } 分”，不含走法
share-replay = 复制回放
share-replay-detail = 每一步都能观看
share-level = 复制关卡
share-puzzle = 复制谜题
share-design-detail = 让对方从头开始玩
share-file-detail = 把回放存到你选的位置
notice-code-copied = 代码已复制。朋友可以在“编辑器”里粘贴。
notice-no-file = 没有选择文件。

## Receiving

notice-received = 已收到。点击缩略图即可开始。
notice-code-missing = 剪贴板里没有代码。请复制含有代码的消息，代码以 GF1- 开头。
notice-code-cut = 这段代码不完整。请完整复制。
notice-code-altered = 这段代码被改动过，或缺了一部分。请对方再发一次。
notice-code-newer = 这段代码来自较新版本的 Gemfall。请更新后再打开。
notice-code-too-large = 这段代码的内容超过了 16 MiB 的上限。

## Challenges

tip-challenge = 挑战来了！朋友用同样的宝石得了 { $score } 分，你能超过吗？
to-beat = 超过 { $score }
challenge-won = 挑战成功！
challenge-beaten = 你比对方的 { $score } 分高出 { $gap } 分。
challenge-missed = 再得 { $gap } 分就能超过对方的 { $score } 分。
