## Sending

share = 分享
share-detail = 分享碼只有一行，貼到哪個聊天室都可以。
share-challenge = 複製戰帖
share-challenge-detail = 「用這些寶石超越 { $score } 分」，不含走法
share-replay = 複製重播
share-replay-detail = 每一步都看得到
share-level = 複製關卡
share-puzzle = 複製謎題
share-design-detail = 讓對方從頭玩起
share-file-detail = 把重播存到你選的位置
notice-code-copied = 已複製分享碼，請朋友貼到「編輯器」。
notice-no-file = 沒有選取檔案。

## Receiving

notice-received = 收到了！按一下縮圖就能玩。
notice-code-missing = 剪貼簿裡沒有分享碼。請複製含有分享碼的訊息，它的開頭是 GF1-。
notice-code-cut = 這組分享碼不完整，請整段複製。
notice-code-altered = 這組分享碼被改過，或少了一部分。請對方再傳一次。
notice-code-newer = 這組分享碼來自較新版的 Gemfall，請更新後再開啟。
notice-code-too-large = 這組分享碼的內容超過 16 MiB 的上限。

## Challenges

tip-challenge = 戰帖來了！朋友用同樣的寶石拿下 { $score } 分，你贏得過嗎？
to-beat = 超越 { $score }
challenge-won = 挑戰成功！
challenge-beaten = 你比對方的 { $score } 分多了 { $gap } 分。
challenge-missed = 再多 { $gap } 分就能贏過對方的 { $score } 分。
