## Sight and speech, under Settings

access = 視覺與語音
access-detail = 只要開著螢幕閱讀器，Gemfall 就會透過它報讀。
setting-text-size = 文字大小
setting-speech = 報讀
setting-cues = 提示音
detail-brief = 精簡
detail-full = 詳細
cues-detail = 開啟提示音後，每種顏色各有專屬樂器。聲音的左右對應直排的位置，橫排越高，音也越高。
hear-color = 試聽{ $color }
notice-text-size = 文字大小：{ $size }

## The language picker

language-detail = 譯文由 AI 模型撰寫，修正方式請見手冊。
notice-no-font = 尚未安裝 { $language } 的字型，Gemfall 先以英文顯示。請安裝 Noto Sans CJK（fonts-noto-cjk）後重新啟動。

## The list of keys

keys = 按鍵（F1）
keys-detail = 方向鍵移動，空白鍵或 Enter 確定，Esc 返回。{ $system ->
        [mac] Cmd
       *[other] Ctrl
    } 加 Z 復原，加 Y 重做，加 + 或 - 調整文字大小。點選項目即可更改按鍵。
keys-reset = 重設按鍵
key-swap = 搭配方向鍵交換
key-shift = Shift
key-control = Ctrl
key-read-neighbors = 報讀相鄰格子
key-read-row = 報讀橫排
key-read-column = 報讀直排
key-read-status = 報讀狀態
key-read-summary = 再聽一次摘要
key-next-special = 下個特殊寶石
key-next-goal = 下個目標物件
key-next-move = 下個可行走法
key-hint = 提示
key-best-move = 最佳走法
key-new-game = 新遊戲
key-pause = 暫停
key-mute = 靜音
key-line = { $use }：{ $key }
key-waiting = 請按下「{ $use }」的新按鍵，或按 Esc 維持原設定。
key-refused = 請使用字母、數字、標點符號或 F2 到 F10。
keys-were-reset = 按鍵已還原為預設值。
