"""To-do lists. `items` has each item's text, and whether it is ticked off."""

from homeassistant.components.todo import TodoItem, TodoItemStatus, TodoListEntity, TodoListEntityFeature

from .base import Pretend


class TodoList(Pretend, TodoListEntity):
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.DELETE_TODO_ITEM
    )

    def prepare(self, state):
        return {"items": dict.fromkeys(self.plan.get("items", []), False)}

    @property
    def todo_items(self):
        return [
            TodoItem(text, text, TodoItemStatus.COMPLETED if done else TodoItemStatus.NEEDS_ACTION)
            for text, done in self.now["items"].items()
        ]

    async def async_create_todo_item(self, item):
        self.become(items=self.now["items"] | {item.summary: False})

    async def async_update_todo_item(self, item):
        self.become(items=self.now["items"] | {item.uid: item.status == TodoItemStatus.COMPLETED})

    async def async_delete_todo_items(self, uids):
        self.become(items={text: done for text, done in self.now["items"].items() if text not in uids})


class ShoppingList:
    """Home Assistant's own shopping list, which has intents of its own, seen as a pretend device."""

    def __init__(self, entity, data, plan):
        self._entity, self._data = entity, data
        self.first = {"state": None, "items": dict.fromkeys(plan.get("items", []), False)}
        self.reset()

    @property
    def now(self):
        return {"state": None, "items": {item["name"]: item["complete"] for item in self._data.items}}

    def reset(self):
        if self.now != self.first:
            self._data.items = [{"name": text, "id": text, "complete": False} for text in self.first["items"]]
            self._entity.async_write_ha_state()
