<?php
// Stands in for wp-config.php, so that nothing under /etc is read or written.
$_SERVER['HTTP_HOST'] ??= getenv('WORDPRESS_HOST');
define('ABSPATH', '/usr/share/wordpress/');
define('WP_HOME', "http://{$_SERVER['HTTP_HOST']}");
define('WP_SITEURL', WP_HOME);
define('DB_HOST', 'localhost:' . getenv('DATABASE'));
define('DB_NAME', 'test');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('DISABLE_WP_CRON', true);
$table_prefix = 'wp_';

require ABSPATH . 'wp-includes/plugin.php';
$site = getenv('SITE_UNDER_TEST');
add_filter('pre_http_request', function ($answer, $request, $url) use ($site) {
    return str_starts_with($url, $site) ? $answer : new WP_Error('blocked', $url);
}, 10, 3);
add_filter('http_allowed_safe_ports', fn () => [parse_url($site, PHP_URL_PORT)]);
add_filter('pre_wp_mail', fn () => false);
// Avatars and emoji come from other sites.
add_filter('pre_option_show_avatars', fn () => '0');
add_action('init', fn () => remove_action('wp_head', 'print_emoji_detection_script', 7));

require ABSPATH . 'wp-settings.php';
