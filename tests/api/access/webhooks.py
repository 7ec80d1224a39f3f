from tests.api.access.roles import OK, ORGANISER, SIGN_IN, nothing, row
from tests.webhooks.receiver import new_webhook, webhook_scene

NO_WEBHOOK = 404, "webhook_not_found"
OF_ONE_WEBHOOK = ["get_webhook", "delete_webhook", "send_test_message", "list_webhook_deliveries"]


def its_subject(scenes):
    return {name: value for name, value in new_webhook(scenes).items() if name != "url"}


ROWS = [
    row("create_webhook", nothing, ORGANISER, json=new_webhook),
    row("list_webhooks", nothing, ORGANISER, params=its_subject),
]
ROWS += [row(name, webhook_scene, (SIGN_IN, NO_WEBHOOK, NO_WEBHOOK, OK, OK)) for name in OF_ONE_WEBHOOK]
