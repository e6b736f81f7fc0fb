//! What a Redis server's `INFO` says against trusting it with campaigns.

pub(super) fn risks(info: Option<&str>) -> Vec<String> {
    let Some(info) = info else {
        return vec!["Redis refuses INFO, so make sure yourself that it persists and does not evict".to_owned()];
    };
    let field = |name: &str| info.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    let number = |name| field(name).and_then(|value| value.parse::<u64>().ok()).unwrap_or(0);
    let findings = [
        (
            field("aof_enabled") == Some("0"),
            "Redis does not persist each write, so its restart loses moves or whole campaigns: set `appendonly yes`",
        ),
        (
            field("maxmemory_policy").is_some_and(|policy| policy != "noeviction"),
            "Redis may evict keys when memory is short: set `maxmemory-policy noeviction`",
        ),
        (
            number("maxmemory") > 0 && number("used_memory") > number("maxmemory") / 10 * 9,
            "Redis has used over 90% of its memory, and games wait once it is full: raise `maxmemory`",
        ),
        (
            field("aof_last_write_status") == Some("err") || field("rdb_last_bgsave_status") == Some("err"),
            "Redis failed to write to its disk: free some space, and read its log",
        ),
        (field("role") == Some("slave"), "this Redis is a replica and takes no writes: point REDIS_URL at its master"),
        (
            field("cluster_enabled") == Some("1") && field("connected_slaves") == Some("0"),
            "the Cluster's master for this bot has no replica, so nothing can take over from it: add one",
        ),
    ];
    findings.into_iter().filter(|(found, _)| *found).map(|(_, risk)| risk.to_owned()).collect()
}
