## Sight and speech, under Settings

access = 视觉与语音
access-detail = 只要屏幕阅读器在运行，Gemfall 就会通过它朗读。
setting-text-size = 文字大小
setting-speech = 朗读
setting-cues = 提示音
detail-brief = 简洁
detail-full = 详细
cues-detail = 开启提示音后，每种颜色各有一种乐器。声音的左右对应所在的列，行越靠上，音调越高。
hear-color = 试听{ $color }
notice-text-size = 文字大小：{ $size }

## The language picker

language-detail = 译文由 AI 模型撰写，修正方法见手册。
notice-no-font = 未安装 { $language } 的字体，Gemfall 暂以英文显示。请安装 Noto Sans CJK（fonts-noto-cjk）后重新启动。

## The list of keys

keys = 按键（F1）
keys-detail = 方向键移动，空格或 Enter 确认，Esc 返回。{ $system ->
        [mac] Cmd
       *[other] Ctrl
    } 加 Z 撤销，加 Y 重做，加 + 或 - 调整文字大小。点选一行即可更改按键。
keys-reset = 重置按键
key-swap = 加方向键交换
key-shift = Shift
key-control = Ctrl
key-read-neighbors = 朗读相邻格子
key-read-row = 朗读整行
key-read-column = 朗读整列
key-read-status = 朗读状态
key-read-summary = 重读上一步结果
key-next-special = 下个特殊宝石
key-next-goal = 下个目标棋子
key-next-move = 下个可行走法
key-hint = 提示
key-best-move = 最佳一步
key-new-game = 新游戏
key-pause = 暂停
key-mute = 静音
key-line = { $use }：{ $key }
key-waiting = 请按下“{ $use }”的新按键，或按 Esc 保留原按键。
key-refused = 请使用字母、数字、标点或 F2 至 F10。
keys-were-reset = 按键已恢复默认。
